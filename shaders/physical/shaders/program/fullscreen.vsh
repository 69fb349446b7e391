out vec2 screen;

void main() {
    gl_Position = ftransform();
    screen = gl_MultiTexCoord0.xy;
}
