#version 120
uniform sampler2D gtexture;

varying vec2 texcoord;

// Only the alpha matters: it cuts the holes in leaves.
/* DRAWBUFFERS:0 */
void main() {
    gl_FragData[0] = texture2D(gtexture, texcoord);
}
