#include "base/image.h"
#include "support/test.h"

static Text noise_png(int width, int height, bool opaque, Image *image) {
    uint64_t seed = 3;
    *image = image_create(width, height);
    for (int i = 0; i < width * height * 4; i++)
        image->pixels[i] = opaque && i % 4 == 3 ? 255 : test_random(&seed, 256);
    Text png = {0};
    image_encode_png(image, &png);
    return png;
}

static void assert_refused(Str bytes, const char *id) {
    Diags *diags = diags_create();
    Image image;
    assert_false(image_decode(bytes, "a.png", &image, diags));
    assert_reported(diags, id);
    diags_destroy(diags);
}

TEST(a_png_reads_back_unchanged_and_a_cut_one_is_refused) {
    Diags *diags = diags_create();
    for (int round = 0; round < 4; round++) {
        int width = round < 2 ? 7 : 700;
        Image image, read;
        Text png = noise_png(width, 5, round % 2, &image);
        assert_true(image_decode(text_str(&png), "a.png", &read, diags));
        assert_memory_equal(read.pixels, image.pixels, width * 5 * 4);
        assert_refused((Str){png.ptr, png.len / 2}, "image-damaged");
        image_free(&read);
        image_free(&image);
        text_free(&png);
    }
    diags_destroy(diags);
}

TEST(a_png_must_keep_to_the_limits_and_to_its_own_header) {
    static const uint32_t SIZES[][2] = {{16385, 1}, {16384, 16384}, {UINT32_MAX, UINT32_MAX}, {16, 16}};
    Image image = image_create(1024, 1024);
    Text png = {0};
    image_encode_png(&image, &png);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        memcpy(png.ptr + 16, (uint32_t[]){__builtin_bswap32(SIZES[i][0]), __builtin_bswap32(SIZES[i][1])}, 8);
        assert_refused(text_str(&png), "image-too-large");
    }
    image_free(&image);
    text_free(&png);
}

TEST(a_chunk_may_not_run_past_the_end) {
    Image image;
    Text png = noise_png(4, 4, true, &image);
    png.ptr[str_find(text_str(&png), STR("IDAT")) - 4] = 0x7f;
    assert_refused(text_str(&png), "image-damaged");
    image_free(&image);
    text_free(&png);
}

TEST(jpeg_is_the_only_other_format) {
    Diags *diags = diags_create();
    Image image;
    assert_true(image_load(VOXSHADE_SOURCE_DIR "/docs/images/lake.jpg", &image, diags));
    image_free(&image);
    diags_destroy(diags);
    assert_refused(STR("P5 1 1 255 x"), "image-damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_reads_back_unchanged_and_a_cut_one_is_refused),
        cmocka_unit_test(a_png_must_keep_to_the_limits_and_to_its_own_header),
        cmocka_unit_test(a_chunk_may_not_run_past_the_end),
        cmocka_unit_test(jpeg_is_the_only_other_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
