// What each buffer holds. shaders.properties gives the sizes of the small ones.
#if !defined LIB_BUFFERS
#define LIB_BUFFERS

uniform sampler2D colortex0;  // the scene in linear light; before the deferred passes, only what is laid over it
uniform sampler2D colortex1;  // G-buffer: the material
uniform sampler2D colortex2;  // G-buffer: normals and light levels
uniform sampler2D colortex3;  // how much of the sun and of the sky reaches each pixel
uniform sampler2D colortex4;  // tiling noise
uniform sampler2D colortex5;  // the sky without clouds
uniform sampler2D colortex6;  // the sky with clouds
uniform sampler2D colortex7;  // the same, blurred for each level of roughness
uniform sampler2D colortex8;  // the same, as spherical harmonics
uniform sampler2D colortex9;  // the opaque scene, for water and glass to reflect and refract
uniform sampler2D colortex10; // the anti-aliased scene, and how many frames it averages
uniform sampler2D colortex11; // bloom
uniform sampler2D colortex12; // the brightness that the eye is used to
uniform sampler2D colortex13; // the clouds, at half the screen's size
uniform sampler2D colortex14; // light shafts, likewise
uniform sampler2D depthtex0;  // the depth of everything
uniform sampler2D depthtex1;  // the depth of what is opaque

/*
const int colortex0Format = RGBA16F;
const int colortex1Format = RGBA16;
const int colortex2Format = RGBA16;
const int colortex3Format = RGBA8;
const int colortex4Format = RGBA16;
const int colortex5Format = RGBA16F;
const int colortex6Format = RGBA16F;
const int colortex7Format = RGBA16F;
const int colortex8Format = RGBA32F;
const int colortex9Format = RGBA16F;
const int colortex10Format = RGBA16F;
const int colortex11Format = RGBA16F;
const int colortex12Format = R32F;
const int colortex13Format = RGBA16F;
const int colortex14Format = R16F;
const vec4 colortex0ClearColor = vec4(0.0, 0.0, 0.0, 0.0);
const bool colortex10Clear = false;
const bool colortex12Clear = false;
*/
#endif
