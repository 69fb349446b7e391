// The ids of block.properties.
#if !defined LIB_BLOCKS
#define LIB_BLOCKS

const int BLOCK_WATER = 10001;
const int BLOCK_LEAVES = 10002;
const int BLOCK_PLANT = 10003;     // rooted at the bottom
const int BLOCK_PLANT_TOP = 10004; // the upper half of a tall one
const int BLOCK_LIGHT = 10005;
const int BLOCK_LAVA = 10006;

bool isPlant(int block) {
    return block == BLOCK_PLANT || block == BLOCK_PLANT_TOP;
}
#endif
