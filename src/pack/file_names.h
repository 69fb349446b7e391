// The files that describe a pack, from its root.
#pragma once

#define SHADERS_PROPERTIES "shaders/shaders.properties"
#define BLOCK_PROPERTIES "shaders/block.properties"
#define ITEM_PROPERTIES "shaders/item.properties"
#define ENTITY_PROPERTIES "shaders/entity.properties"
#define DIMENSION_PROPERTIES "shaders/dimension.properties"
