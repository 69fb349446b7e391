#include "gl/egl.h"

#include "base/mem.h"
#include "base/str.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICE_LIMIT = 16 };

struct EglContext {
    EGLDisplay display;
    EGLContext context;
};

GlFunction egl_load(const char *name) {
    return eglGetProcAddress(name);
}

static EglContext *create_on(EGLenum platform, void *device, const int *versions, size_t version_count) {
    EGLDisplay display = eglGetPlatformDisplay(platform, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return NULL;
    for (size_t i = 0; i < version_count; i++) {
        const EGLint attributes[] = {
            EGL_CONTEXT_MAJOR_VERSION,
            versions[i] / 10, //
            EGL_CONTEXT_MINOR_VERSION,
            versions[i] % 10, //
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, //
            EGL_NONE,
        };
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
        if (context == EGL_NO_CONTEXT)
            continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            EglContext *made = MEM_NEW(EglContext);
            *made = (EglContext){display, context};
            return made;
        }
        eglDestroyContext(display, context);
    }
    return NULL;
}

static EglContext *create_on_device(bool software, const int *versions, size_t version_count) {
    PFNEGLQUERYDEVICESEXTPROC query_devices = (PFNEGLQUERYDEVICESEXTPROC)egl_load("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC query_string = (PFNEGLQUERYDEVICESTRINGEXTPROC)egl_load("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[DEVICE_LIMIT];
    EGLint count = 0;
    if (!query_devices || !query_string || !query_devices(DEVICE_LIMIT, devices, &count))
        return NULL;
    EglContext *context = NULL;
    for (int i = 0; !context && i < count; i++) {
        const char *extensions = query_string(devices[i], EGL_EXTENSIONS);
        if (extensions && (strstr(extensions, "EGL_MESA_device_software") != NULL) == software)
            context = create_on(EGL_PLATFORM_DEVICE_EXT, devices[i], versions, version_count);
    }
    return context;
}

// Mesa's own switch, read as Mesa reads it. It lets an author with a GPU make the pictures that CI will.
static bool wants_software(void) {
    static const char *const YES[] = {"1", "true", "t", "yes", "y"};
    for (size_t i = 0; i < COUNT_OF(YES); i++)
        if (str_is_nocase(str_from(getenv("LIBGL_ALWAYS_SOFTWARE")), YES[i]))
            return true;
    return false;
}

// Mesa's software device is asked for by name, since another vendor may answer for the surfaceless platform.
EglContext *egl_create(const int *versions, size_t version_count) {
    EglContext *context = create_on_device(wants_software(), versions, version_count);
    return context ? context : create_on(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, versions, version_count);
}

// The display is shared by every context of the process, so it is never terminated.
void egl_destroy(EglContext *context) {
    eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(context->display, context->context);
    eglReleaseThread();
    free(context);
}
