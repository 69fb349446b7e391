// The deferred passes draw the sky, so the game's own is moved off the screen.
void main() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
