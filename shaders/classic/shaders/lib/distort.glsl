// Spends more of the shadow map near the player.
vec2 distortShadow(vec2 position) {
    return position / (1.0 - SHADOW_DISTORTION + SHADOW_DISTORTION * length(position));
}
