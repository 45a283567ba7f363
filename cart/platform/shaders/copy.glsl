// The desktop keeps the finished picture, and copies it to the window at every frame.

uniform sampler2D finished;
varying vec2 place;

void main() {
    gl_FragColor = texture2D(finished, place);
}
