package region

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/glowgammon/glowgammon/lsl/internal/builtin"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	sensorRange  = 96
	mostDetected = 16
)

var (
	typeAgent    = builtin.Int("AGENT")
	typeActive   = builtin.Int("ACTIVE")
	typePassive  = builtin.Int("PASSIVE")
	typeScripted = builtin.Int("SCRIPTED")

	unknownSpot = Vector{X: -1, Y: -1}
	nobody      = detected{key: value.NullKey, face: -1, st: unknownSpot, uv: unknownSpot}
)

// detected is one avatar or object of a touch or a sensor sweep.
type detected struct {
	key        string
	link, face int
	st, uv     Vector
}

type sensor struct {
	name, key   string
	types       int
	radius, arc float64
}

func init() {
	detail := func(read func(thing) value.Value) func(*script, args) value.Value {
		return func(s *script, a args) value.Value { return read(s.region.thing(s.detectedAt(a).key)) }
	}
	functions{
		"llDetectedKey":        func(s *script, a args) value.Value { return value.Key(s.detectedAt(a).key) },
		"llDetectedLinkNumber": func(s *script, a args) value.Value { return value.Int(s.detectedAt(a).link) },
		"llDetectedTouchFace":  func(s *script, a args) value.Value { return value.Int(s.detectedAt(a).face) },
		"llDetectedTouchST":    func(s *script, a args) value.Value { return value.Vec(s.detectedAt(a).st) },
		"llDetectedTouchUV":    func(s *script, a args) value.Value { return value.Vec(s.detectedAt(a).uv) },
		"llDetectedGroup":      func(s *script, a args) value.Value { return s.sameGroup(s.detectedAt(a).key) },
		"llDetectedName":       detail(func(t thing) value.Value { return value.String(t.name) }),
		"llDetectedOwner":      detail(func(t thing) value.Value { return value.Key(t.owner) }),
		"llDetectedPos":        detail(func(t thing) value.Value { return value.Vec(t.pos) }),
		"llDetectedRot":        detail(func(t thing) value.Value { return value.Rot(t.rot) }),
		"llDetectedType":       detail(func(t thing) value.Value { return value.Int(t.types()) }),
	}.define()
	haltingProcedures{
		"llSensor": func(s *script, a args) error {
			wanted, err := readSensor(a)
			if err == nil {
				s.sense(wanted)
			}
			return err
		},
		"llSensorRepeat": func(s *script, a args) (err error) {
			s.sensor, err = readSensor(a)
			s.setSweep(interval(a[5].Float()))
			return err
		},
	}.define()
	procedures{
		"llSensorRemove": func(s *script, _ args) { s.setSweep(0) },
		"llPassTouches":  func(s *script, a args) { s.prim.passTouches = a[0].Int() == 1 },
	}.define()
}

func (s *script) detectedAt(a args) detected {
	if i := a[0].Int(); i >= 0 && i < len(s.detected) {
		return s.detected[i]
	}
	return nobody
}

// uv is where a spot of the face lies in its texture.
func (f Face) uv(s, t float64) Vector {
	sin, cos := math.Sincos(f.Rotation)
	s, t = s-0.5, t-0.5
	return Vector{X: (s*cos+t*sin)*f.Repeats.X + f.Offsets.X + 0.5, Y: (t*cos-s*sin)*f.Repeats.Y + f.Offsets.Y + 0.5}
}

func readSensor(a args) (sensor, error) {
	wanted := sensor{name: a[0].Text(), types: a[2].Int(), radius: min(a[3].Float(), sensorRange), arc: a[4].Float()}
	if a[1].True() {
		wanted.key = a[1].Text()
	}
	if wanted.types&^(typeAgent|typeActive|typePassive|typeScripted) != 0 {
		return wanted, errors.New("only AGENT, ACTIVE, PASSIVE and SCRIPTED are simulated")
	}
	return wanted, nil
}

// sense sweeps once and reports the nearest matches.
func (s *script) sense(wanted sensor) {
	r := s.region
	from, facing := s.prim.scriptPose()
	var found []thing
	consider := func(t thing) {
		way := t.pos.Sub(from)
		angle := math.Acos(max(-1, min(1, way.Dot(Vector{X: 1}.Rotate(facing))/way.Length())))
		if t.types()&wanted.types != 0 && way.Length() <= wanted.radius && (way.Length() == 0 || angle <= wanted.arc) &&
			cmp.Or(wanted.name, t.name) == t.name && cmp.Or(wanted.key, t.key) == t.key {
			found = append(found, t)
		}
	}
	for _, a := range r.avatars {
		if a.Present && a != s.object().wearer {
			consider(r.thing(a.Key))
		}
	}
	for _, o := range r.objects {
		if o != s.object() && o.wearer == nil {
			consider(r.thing(o.Key()))
		}
	}
	if len(found) == 0 {
		s.post("no_sensor")
		return
	}
	slices.SortStableFunc(found, func(a, b thing) int { return cmp.Compare(distance(a.pos, from), distance(b.pos, from)) })
	nearest := slices.Repeat([]detected{nobody}, min(len(found), mostDetected))
	for i := range nearest {
		nearest[i].key = found[i].key
	}
	s.enqueue(event{"sensor", args{value.Int(len(nearest))}, nearest})
}
