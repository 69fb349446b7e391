#version 330 compatibility
// Only the depth is needed, with the texture's holes.
uniform sampler2D gtexture;

in vec3 coordAndWater;

void main() {
    if (textureLod(gtexture, coordAndWater.xy, 0.0).a < 0.1)
        discard;
}
