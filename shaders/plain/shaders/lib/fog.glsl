// The game's fog, which is a cylinder in air so that flying high does not hide the ground.
uniform int fogShape;

float fogDistance(vec3 position) {
    return fogShape == 1 ? max(length(position.xz), abs(position.y)) : length(position);
}

// 0 where the fog starts and 1 where it is whole. It is linear, so vertices can work it out.
float fogDepth(float distance) {
    return (distance - gl_Fog.start) / max(gl_Fog.end - gl_Fog.start, 1e-6);
}

float fogAmount(float depth) {
    return smoothstep(0.0, 1.0, depth);
}
