// libFuzzer: any bytes as JSON, properties and a picture.
#include "base/array.h"
#include "base/image.h"
#include "base/json_read.h"
#include "base/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { QUICK_PIXELS = 1 << 16 };
    Str input = {(const char *)data, size};
    Diags *diags = diags_create();
    Arena arena = {0};
    json_decref(json_read(input, "fuzz", diags));
    Property *properties = properties_parse(&arena, input);
    arrfree(properties);
    Image image = {0};
    if (!image_measure(input, &image.width, &image.height) || image.width * image.height <= QUICK_PIXELS)
        image_decode(input, "fuzz", &image, diags);
    image_free(&image);
    arena_free(&arena);
    diags_destroy(diags);
    return 0;
}
