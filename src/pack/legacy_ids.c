// The numbers that blocks had before Minecraft 1.13, under today's names.
#include "pack/ids.h"

#define DYED(block)                                                                                                    \
    "white_" block " orange_" block " magenta_" block " light_blue_" block " yellow_" block " lime_" block             \
    " pink_" block " gray_" block " light_gray_" block " cyan_" block " purple_" block " blue_" block " brown_" block  \
    " green_" block " red_" block " black_" block

Str ids_legacy_blocks(void) {
    return STR("block.1 = stone granite diorite andesite\n"
               "block.2 = grass_block\n"
               "block.3 = dirt coarse_dirt podzol\n"
               "block.4 = cobblestone\n"
               "block.5 = %planks\n"
               "block.6 = %saplings\n"
               "block.9 = water\n"
               "block.11 = lava\n"
               "block.12 = sand red_sand\n"
               "block.13 = gravel\n"
               "block.17 = %logs\n"
               "block.18 = %leaves\n"
               "block.20 = glass\n"
               "block.24 = sandstone\n"
               "block.30 = cobweb\n"
               "block.31 = short_grass fern seagrass sweet_berry_bush\n"
               "block.32 = dead_bush\n"
               "block.35 = " DYED(
                   "wool") "\n"
                           "block.37 = dandelion poppy blue_orchid allium azure_bluet red_tulip orange_tulip "
                           "white_tulip pink_tulip "
                           "oxeye_daisy cornflower lily_of_the_valley wither_rose\n"
                           "block.39 = brown_mushroom\n"
                           "block.40 = red_mushroom\n"
                           "block.41 = gold_block\n"
                           "block.42 = iron_block\n"
                           "block.50 = torch wall_torch\n"
                           "block.51 = fire\n"
                           "block.57 = diamond_block\n"
                           "block.59 = wheat carrots potatoes beetroots\n"
                           "block.76 = redstone_torch:lit=true redstone_wall_torch:lit=true\n"
                           "block.78 = snow\n"
                           "block.79 = ice\n"
                           "block.83 = sugar_cane\n"
                           "block.89 = glowstone\n"
                           "block.90 = nether_portal\n"
                           "block.91 = jack_o_lantern\n"
                           "block.95 = " DYED(
                               "stained_glass") "\n"
                                                "block.102 = glass_pane\n"
                                                "block.106 = vine\n"
                                                "block.111 = lily_pad\n"
                                                "block.115 = nether_wart\n"
                                                "block.123 = redstone_lamp:lit=false\n"
                                                "block.124 = redstone_lamp\n"
                                                "block.133 = emerald_block\n"
                                                "block.138 = beacon\n"
                                                "block.160 = " DYED(
                                                    "stained_glass_pane") "\n"
                                                                          "block.165 = slime_block\n"
                                                                          "block.169 = sea_lantern\n"
                                                                          "block.175 = sunflower lilac tall_grass "
                                                                          "large_fern rose_bush peony tall_seagrass\n"
                                                                          "block.198 = end_rod\n"
                                                                          "block.213 = magma_block\n");
}
