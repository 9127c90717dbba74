// The shaders. Light is added up in linear colour and tuned so that a level face in the open
// shows very nearly its own colour: an owner judges a set by this picture.

const HEADER = `#version 300 es
precision highp float;
precision highp sampler2DShadow;
`;

const PRIM_VERTEX = `${HEADER}
layout(location = 0) in vec3 at;
layout(location = 1) in vec3 outward;
layout(location = 2) in vec2 st;
uniform mat4 view;
uniform vec3 position, size;
uniform vec4 rotation, tiling;
uniform float twist;
out vec3 point, normal;
out vec2 uv;

vec3 rotated(vec3 v) {
  return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
  point = position + rotated(at * size);
  normal = rotated(normalize(outward / size));
  // As in-world: about the face's centre, first turned, then repeated, then offset.
  uv = mat2(cos(twist), -sin(twist), sin(twist), cos(twist)) * (st - 0.5) * tiling.xy + tiling.zw + 0.5;
  gl_Position = view * vec4(point, 1.0);
}`;

const SCREEN_VERTEX = `${HEADER}
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}`;

const SHADE = `
uniform sampler2DShadow sunDepth, skyDepth;
uniform mat4 sunView, skyView;
uniform float radius;

// The share of a disc around a point that a light reaches.
float lit(sampler2DShadow depth, mat4 light, vec3 point, float spread) {
  vec3 spot = (light * vec4(point, 1.0)).xyz * 0.5 + 0.5;
  if (any(greaterThan(abs(spot - 0.5), vec3(0.5)))) return 1.0;
  vec3 a = vec3(0.9, 0.35, 0.0) * spread, b = vec3(-0.35, 0.9, 0.0) * spread;
  return 0.25 * (textureLod(depth, spot + a, 0.0) + textureLod(depth, spot - a, 0.0) +
    textureLod(depth, spot + b, 0.0) + textureLod(depth, spot - b, 0.0));
}

vec3 displayed(vec3 light) {
  return pow(light, vec3(1.0 / 2.2));
}`;

const FACE = `
uniform sampler2D picture;
uniform vec4 tint;
uniform float mask;
in vec3 point, normal;
in vec2 uv;
out vec4 pixel;

vec4 surface() {
  vec4 texel = texture(picture, uv);
  if (texel.a < mask) discard;
  return vec4(texel.rgb, mask < 0.0 ? texel.a : 1.0) * tint;
}`;

export const PROGRAMS = {
  face: [PRIM_VERTEX, `${HEADER}${FACE}${SHADE}
uniform vec3 eye, sun;
uniform float bright;

void main() {
  pixel = surface();
  if (bright > 0.0) return;
  vec3 n = normalize(normal), toEye = normalize(eye - point);
  float sunlit = max(dot(n, sun), 0.0) * lit(sunDepth, sunView, point + n * radius * 0.004, 0.0013);
  float open = lit(skyDepth, skyView, point + n * radius * 0.007, 0.004);
  vec3 sky = mix(vec3(0.17, 0.16, 0.15), vec3(0.46, 0.48, 0.53), n.z * 0.5 + 0.5) * mix(0.45, 1.0, open);
  vec3 light = sky + vec3(0.66, 0.61, 0.52) * sunlit + 0.08 * max(dot(n, toEye), 0.0);
  // A little sheen tells black from black.
  float gloss = 0.10 * pow(max(dot(n, normalize(sun + toEye)), 0.0), 36.0) * sunlit;
  float sheen = (0.004 + 0.05 * pow(1.0 - max(dot(n, toEye), 0.0), 4.0)) * open;
  pixel.rgb = displayed(pow(pixel.rgb, vec3(2.2)) * light + gloss + sheen);
}`],

  depth: [PRIM_VERTEX, `${HEADER}
void main() {}`],

  glow: [PRIM_VERTEX, `${HEADER}${FACE}
uniform float glow;
void main() {
  pixel = surface();
  pixel.rgb *= sqrt(glow);
}`],

  // A cloth without end under a pool of light, so that the setting suits an object of any size.
  ground: [SCREEN_VERTEX, `${HEADER}${SHADE}
uniform vec3 eye, right, up, forward;
uniform float level;
in vec2 uv;
out vec4 pixel;

void main() {
  vec3 ray = forward + right * (uv.x - 0.5) + up * (uv.y - 0.5);
  vec3 point = eye + ray * (level - eye.z) / min(ray.z, -1e-4);
  float far = length(point.xy) / radius;
  vec3 cloth = mix(vec3(0.006, 0.010, 0.015), vec3(0.050, 0.125, 0.135), exp(-0.62 * far * far));
  vec3 lifted = point + vec3(0.0, 0.0, radius * 0.004);
  cloth *= mix(0.42, 1.0, lit(sunDepth, sunView, lifted, 0.0016)) * mix(0.35, 1.0, lit(skyDepth, skyView, lifted, 0.006));
  // Grain hides the bands of so slow a gradient.
  float grain = fract(sin(dot(gl_FragCoord.xy, vec2(12.71, 31.17))) * 43758.5) - 0.5;
  pixel = vec4(displayed(cloth) + grain * 0.012, 1.0);
}`],

  blur: [SCREEN_VERTEX, `${HEADER}
uniform sampler2D picture;
uniform vec2 stride;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = vec4(0.0);
  for (float i = -4.0; i <= 4.0; i++) pixel += texture(picture, uv + stride * i) * exp(-i * i / 9.0) / 5.15;
}`],

  halo: [SCREEN_VERTEX, `${HEADER}
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = vec4(texture(picture, uv).rgb * 2.2, 1.0);
}`],
};
