#version 330 compatibility
// Only the depth is needed.
void main() {}
