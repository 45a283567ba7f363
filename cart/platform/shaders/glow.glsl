// The second pass, at 320x200: it spreads the light over ten canvas pixels each way.

uniform sampler2D light; // with linear filtering, so each sample is the mean of four pixels

void main() {
    vec3 sum = vec3(0.0);
    for (float y = -2.0; y <= 2.0; y++) {
        for (float x = -2.0; x <= 2.0; x++) {
            vec2 at = (gl_FragCoord.xy + vec2(x, y)) / vec2(320.0, 200.0);
            sum += texture2D(light, at).rgb * (3.0 - abs(x)) * (3.0 - abs(y));
        }
    }
    gl_FragColor = vec4(sum / 81.0, 1.0);
}
