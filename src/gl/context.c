#include "gl/context.h"

#include "gl/driver.h"
#include "gl/egl.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { SPARE_LIMIT = 16, HIDDEN_SIDE = 16 };

// GLFW makes and destroys windows on the first thread only, so workers borrow hidden ones.
typedef struct {
    GLFWwindow *glfw;
    atomic_bool lent;
} Spare;

struct GlContext {
    EglContext *egl;
    GLFWwindow *glfw;
    bool hidden;
    Spare *spares;   // SPARE_LIMIT of them, with `glfw`
    Spare *borrowed; // a worker's
    Caps caps;
    Arena arena;
};

// Some drivers give exactly the version that is asked for, so ask from the top.
static const int VERSIONS[] = {46, 45, 44, 43, 42, 41, 40, 33};

static void GLAD_API_PTR abort_on_misuse(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                         const GLchar *message, const void *user) {
    (void)id, (void)severity, (void)length, (void)user;
    if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR && !strstr(message, "GL_OUT_OF_MEMORY")) {
        fprintf(stderr, "voxshade: OpenGL error: %s\n", message);
        abort();
    }
}

static void set_defaults(void) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    if (GLAD_GL_KHR_debug && getenv("VOXSHADE_GL_DEBUG")) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(abort_on_misuse, NULL);
    }
}

static GlContext *start(GlContext *context, GLADloadfunc loader) {
    gladLoadGL(loader);
    context->caps = driver_caps(&context->arena);
    set_defaults();
    return context;
}

static GLFWwindow *open_window(int width, int height, const char *title, bool hidden) {
    GLFWwindow *window = NULL;
    glfwWindowHint(GLFW_VISIBLE, !hidden);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // The window only receives a finished picture.
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    for (size_t i = 0; !window && i < COUNT_OF(VERSIONS); i++) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, VERSIONS[i] / 10);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, VERSIONS[i] % 10);
        window = glfwCreateWindow(width, height, title, NULL, NULL);
    }
    return window;
}

static bool start_glfw(bool hidden) {
    // On macOS it would leave the working directory, and put a command that shows nothing in the dock.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    glfwInitHint(GLFW_COCOA_MENUBAR, !hidden);
    bool started = glfwInit();
    // On X11 it adopts the user's locale, for typed text, which we do not read. In Turkish, I is no capital i.
    if (strcmp(setlocale(LC_ALL, NULL), "C") != 0)
        setlocale(LC_ALL, "C");
    return started;
}

static bool uses_egl(void) {
    return VOXSHADE_EGL && !getenv("VOXSHADE_NO_EGL");
}

void gl_context_prepare(bool headless) {
    if (!headless || !uses_egl())
        start_glfw(headless);
}

static GlContext *create_with_glfw(int width, int height, const char *title, bool hidden, Diags *diags) {
    bool has_display = start_glfw(hidden);
    GLFWwindow *window = has_display ? open_window(width, height, title, hidden) : NULL;
    if (!window) {
        const char *cause = NULL;
        glfwGetError(&cause);
        diag_error(diags, "gl-unavailable", NOWHERE, "cannot open a window with OpenGL 3.3 (%s)%s",
                   cause ? cause : "no reason given",
                   has_display || hidden ? "" : "; `voxshade shot` needs no display");
        glfwTerminate();
        return NULL;
    }
    glfwMakeContextCurrent(window);
    GlContext *context = MEM_NEW(GlContext);
    context->glfw = window;
    context->hidden = hidden;
    context->spares = MEM_ARRAY(Spare, SPARE_LIMIT);
    return start(context, glfwGetProcAddress);
}

GlContext *gl_context_window(int width, int height, const char *title, Diags *diags) {
    return create_with_glfw(width, height, title, false, diags);
}

GlContext *gl_context_headless(Diags *diags) {
    if (!VOXSHADE_EGL || !uses_egl())
        return create_with_glfw(HIDDEN_SIDE, HIDDEN_SIDE, "voxshade", true, diags);
    EglContext *egl = egl_create(VERSIONS, COUNT_OF(VERSIONS));
    if (!egl) {
        diag_error(diags, "gl-unavailable", NOWHERE,
                   "EGL offers no OpenGL 3.3 core context; install a GPU driver, or Mesa (libegl-mesa0 and "
                   "libgl1-mesa-dri on Debian and Ubuntu)");
        return NULL;
    }
    GlContext *context = MEM_NEW(GlContext);
    context->egl = egl;
    return start(context, egl_load);
}

void gl_context_expect_workers(const GlContext *first, int count) {
    for (int i = 0; first->spares && i < count && i < SPARE_LIMIT; i++)
        if (!first->spares[i].glfw)
            first->spares[i].glfw = open_window(HIDDEN_SIDE, HIDDEN_SIDE, "worker", true);
}

static Spare *borrow_spare(const GlContext *first) {
    for (Spare *spare = first->spares; spare && spare < first->spares + SPARE_LIMIT && spare->glfw; spare++) {
        if (!atomic_exchange(&spare->lent, true)) {
            glfwMakeContextCurrent(spare->glfw);
            return spare;
        }
    }
    return NULL;
}

GlContext *gl_context_for_worker(const GlContext *first) {
    EglContext *egl = VOXSHADE_EGL && first->egl ? egl_create(VERSIONS, COUNT_OF(VERSIONS)) : NULL;
    Spare *spare = borrow_spare(first);
    if (!egl && !spare)
        return NULL;
    GlContext *context = MEM_NEW(GlContext);
    *context = (GlContext){.egl = egl, .borrowed = spare, .caps = first->caps};
    set_defaults();
    return context;
}

// GLFW itself stays up, as EGL's display does: closing it would unload Mesa, which strands some of its memory.
static void close_windows(GlContext *context) {
    for (int i = 0; i < SPARE_LIMIT && context->spares[i].glfw; i++)
        glfwDestroyWindow(context->spares[i].glfw);
    free(context->spares);
    glfwDestroyWindow(context->glfw);
}

void gl_context_destroy(GlContext *context) {
    if (!context)
        return;
    if (VOXSHADE_EGL && context->egl)
        egl_destroy(context->egl);
    if (context->glfw)
        close_windows(context);
    if (context->borrowed) {
        glfwMakeContextCurrent(NULL);
        atomic_store(&context->borrowed->lent, false);
    }
    arena_free(&context->arena);
    free(context);
}

void gl_context_finish(void) {
    glFinish();
}

const Caps *gl_context_caps(const GlContext *context) {
    return &context->caps;
}

GLFWwindow *gl_context_glfw(const GlContext *context) {
    return context->hidden ? NULL : context->glfw;
}

const char *gl_context_family(const GlContext *context) {
    return driver_family(&context->caps);
}

bool gl_context_is_software(const GlContext *context) {
    return strcmp(gl_context_family(context), "llvmpipe") == 0;
}
