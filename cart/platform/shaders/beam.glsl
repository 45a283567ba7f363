// Last pass, to the monitor's frame in the window. cart/machine/photo.py does the same in Python.

uniform sampler2D light;   // with linear filtering, as is the halo
uniform sampler2D halo;    // from glow.glsl
uniform sampler2D colours;
uniform vec4 picture;      // left, top, width and height, where gl_FragCoord's y runs upwards
uniform float top, rows, lines, border, depth, loss, softness, glow, panel_top, panel_rows;

// Where to sample so that a canvas pixel counts by how much of `width` it covers. That keeps
// strokes equally heavy, and dithers flat, at any scale.
vec2 covering(vec2 at, vec2 width) {
    vec2 edge = floor(at + 0.5);
    return edge + clamp((at - edge) / min(width, 1.0), -0.5, 0.5);
}

void main() {
    vec2 spot = vec2(gl_FragCoord.x - picture.x, picture.y - gl_FragCoord.y);
    vec2 scale = picture.zw / vec2(640.0, rows);
    vec2 at = spot / scale;
    vec2 edges = vec2(max(1.0, floor(softness * scale.x + 0.5)), 1.0);
    vec2 source = covering(at, edges / scale);
    source.y = top + clamp(source.y, 0.5, rows - 0.5);
    vec3 lit = texture2D(light, source / vec2(640.0, 400.0)).rgb;
    vec3 spread = texture2D(halo, vec2(at.x, at.y + top) / vec2(640.0, 400.0)).rgb;
    bool is_border = min(spot.x, spot.y) < 0.0 || spot.x > picture.z || spot.y > picture.w;
    if (is_border) {
        vec3 colour = texture2D(colours, vec2((border + 0.5) / 16.0, 0.5)).rgb;
        spread = lit = pow(colour, vec3(2.2)) * step(0.0, border);
    }

    // The lines are a pure cosine, which has no overtones to beat with the window's rows. Near two
    // rows a line it would beat by itself, so there it is exactly two, and below that it is gone.
    float pitch = picture.w / lines;
    float strength = step(1.75, pitch);
    if (pitch < 2.35 && pitch != 2.0) {
        strength *= 0.6;
        pitch = 2.0;
    }
    float fits = step(abs(pitch - floor(pitch + 0.5)), 0.0001); // then one row is the gap's middle
    float row = at.y + top - panel_top;
    if (row >= 0.0 && row < panel_rows && !is_border) strength = 0.0;
    float wave = -cos(6.2831853 * fract((spot.y + 0.5 * fits) / pitch));
    // A bright line is a wide one: it swings only as far as the window can follow it up.
    vec3 mean = lit * (1.0 - loss * strength * lit);
    lit = mean + wave * min(depth * strength * mean, 1.0 - mean);

    gl_FragColor = vec4(pow(mix(lit, spread, glow), vec3(1.0 / 2.2)), 1.0);
}
