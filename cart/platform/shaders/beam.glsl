// The last pass: it draws the monitor's frame. cart/machine/photo.py does the same in Python.
// Without a graphics card every operation here costs time on a million pixels, so it is kept short.

uniform sampler2D light;   // from phosphor.glsl, with linear filtering
uniform sampler2D halo;    // from glow.glsl, with linear filtering
uniform vec4 picture;      // left, top, width and height, where gl_FragCoord's y runs upwards
uniform vec3 border_light; // the border's colour, as linear light
uniform float top, rows, lines, depth, loss, softness, glow, panel_top, panel_rows;

// Where to sample so that each canvas pixel counts by how much of `width` it covers. That keeps
// strokes equally heavy, and dithers flat, at any scale.
vec2 covering(vec2 at, vec2 width) {
    vec2 edge = floor(at + 0.5);
    return edge + clamp((at - edge) / min(width, 1.0), -0.5, 0.5);
}

// pow(linear, 1 / 2.2), to within one level in 255, at a fraction of its cost.
vec3 encoded(vec3 linear) {
    vec3 root = sqrt(linear), fourth_root = sqrt(root);
    return root * (1.4 - fourth_root * (0.645 - 0.245 * fourth_root));
}

// -cos(2 * pi * turns), to within 0.0001, at a fraction of its cost.
float wave_at(float turns) {
    float ramp = 1.0 - abs(4.0 * fract(turns) - 2.0), square = ramp * ramp;
    return ramp * (1.5703 - square * (0.6421 - 0.0718 * square));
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
    if (is_border) spread = lit = border_light;

    // The scanlines are a pure cosine, which has no overtones to beat with the window's rows. At
    // about two rows a line even that would beat, so there the pitch is exactly two. With fewer
    // rows there are no scanlines.
    float pitch = picture.w / lines;
    float strength = step(1.75, pitch);
    if (pitch < 2.35 && pitch != 2.0) {
        strength *= 0.6;
        pitch = 2.0;
    }
    // At a whole pitch, one row of the window is put in the middle of each gap.
    float fits = step(abs(pitch - floor(pitch + 0.5)), 0.0001);
    float row = at.y + top - panel_top;
    if (row >= 0.0 && row < panel_rows && !is_border) strength = 0.0;
    float wave = wave_at((spot.y + 0.5 * fits) / pitch);
    // A bright line is wide and its gaps are shallow, since its peak cannot be brighter than white.
    vec3 mean = lit * (1.0 - loss * strength * lit);
    lit = mean + wave * min(depth * strength * mean, 1.0 - mean);

    gl_FragColor = vec4(encoded(lit + glow * (spread - lit)), 1.0);
}
