// The first pass, at 640x400: the light of each canvas pixel, or its afterglow if that is brighter.
// The light is linear, so that blending two pixels neither gains nor loses any.

uniform sampler2D pixels;  // pens, at the mode's own size
uniform sampler2D tables;  // 256x4: each pen's light at each place of a 2x2 block
uniform sampler2D light;   // this pass's last result
uniform float fade;        // the share of the light that is left a frame later
uniform float margin;      // canvas rows above the pens, and below them

void main() {
    vec2 here = gl_FragCoord.xy; // copied first, as OpenGL ES would divide it at half precision
    vec2 within = here - vec2(0.0, margin);
    vec2 at = within / vec2(640.0, 400.0 - 2.0 * margin);
    vec2 corner = floor(mod(within, 2.0));
    float pen = texture2D(pixels, at).r * 255.0;
    vec2 entry = vec2((pen + 0.5) / 256.0, (corner.x + 2.0 * corner.y + 0.5) / 4.0);
    vec3 struck = at.y < 0.0 || at.y > 1.0 ? vec3(0.0) : texture2D(tables, entry).rgb;
    // The afterglow also loses one level, or rounding would leave a ghost for ever.
    vec3 left = texture2D(light, here / vec2(640.0, 400.0)).rgb * fade - 1.0 / 255.0;
    gl_FragColor = vec4(max(struck, left), 1.0);
}
