// The game's fog, which is a cylinder in air so that flying high does not hide the ground.
uniform int fogShape;

float fogDistance(vec3 position) {
    return fogShape == 1 ? max(length(position.xz), abs(position.y)) : length(position);
}

float fogAmount(float distance) {
    return smoothstep(gl_Fog.start, gl_Fog.end, distance);
}
