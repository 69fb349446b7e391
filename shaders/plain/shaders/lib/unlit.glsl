// Texture times vertex colour: the sun, the moon, and whatever casts a shadow.
varying vec4 tint;
varying vec2 texcoord;

#ifdef VERTEX
void main() {
    gl_Position = ftransform();
    tint = gl_Color;
    texcoord = gl_MultiTexCoord0.xy;
}
#else
uniform sampler2D gtexture;

/* DRAWBUFFERS:0 */
void main() {
    gl_FragData[0] = texture2D(gtexture, texcoord) * tint;
}
#endif
