package region

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	chatBytes    = 1023
	mostListens  = 64
	debugChannel = 2147483647

	whisperRange = 10
	sayRange     = 20
	shoutRange   = 100
)

func init() {
	procedures{
		"llWhisper": func(s *script, a args) { s.sayWithin(whisperRange, a) },
		"llSay":     func(s *script, a args) { s.sayWithin(sayRange, a) },
		"llShout":   func(s *script, a args) { s.sayWithin(shoutRange, a) },
		"llRegionSay": func(s *script, a args) {
			if a[0].Int() == 0 {
				s.fault(ScriptError, "llRegionSay cannot use channel 0")
				return
			}
			s.say(a[0].Int(), a[1].Text(), everywhere)
		},
		"llRegionSayTo": func(s *script, a args) { s.sayTo(a[0].Text(), a[1].Int(), a[2].Text()) },
		"llOwnerSay": func(s *script, a args) {
			if owner := s.region.visitor(s.object().ownerKey()); owner != nil {
				s.report(Line{Kind: Private, To: owner.Name, Text: s.cut("chat", a[0].Text(), chatBytes), OwnerSay: true})
			}
		},
		"llInstantMessage": func(s *script, a args) {
			to := s.region.Avatar(a[0].Text())
			if s.within(&s.ownerQuota().messages, 2500, 30*time.Minute, "instant messages") && to != nil {
				s.tell(to, a[1].Text())
			}
		},
		"llListenRemove": func(s *script, a args) {
			s.listens = slices.DeleteFunc(s.listens, func(l listen) bool { return l.handle == a[0].Int() })
		},
		"llListenControl": func(s *script, a args) {
			if i := slices.IndexFunc(s.listens, func(l listen) bool { return l.handle == a[0].Int() }); i >= 0 {
				s.listens[i].off = !a[1].True()
			}
		},
		"llEmail": func(s *script, a args) { s.mail(a[0].Text(), a[1].Text(), a[2].Text()) },
		"llTargetedEmail": func(s *script, a args) {
			const objectOwner = 2
			if a[0].Int() != objectOwner || s.object().deeded {
				s.fault(ScriptError, "llTargetedEmail reaches only an avatar who owns the object")
				return
			}
			s.mail(s.object().Owner.Name, a[1].Text(), a[2].Text())
		},
	}.define()
	haltingFunctions{"llListen": llListen}.define()
}

// speech is a line of chat, or a listen's filter, where an empty field matches anything.
type speech struct {
	channel         int
	name, key, text string
}

type listen struct {
	handle int
	filter speech
	off    bool
}

func (l listen) hears(said speech) bool {
	matches := func(want, got string) bool { return want == "" || want == got }
	return !l.off && l.filter.channel == said.channel &&
		matches(l.filter.name, said.name) && matches(l.filter.key, said.key) && matches(l.filter.text, said.text)
}

func llListen(s *script, a args) (value.Value, error) {
	filter := speech{channel: a[0].Int(), name: a[1].Text(), text: a[3].Text()}
	if a[2].True() {
		filter.key = a[2].Text()
	}
	if i := slices.IndexFunc(s.listens, func(l listen) bool { return l.filter == filter }); i >= 0 {
		return value.Int(s.listens[i].handle), nil
	}
	if len(s.listens) == mostListens {
		return value.Value{}, errors.New("too many listens")
	}
	s.lastListen++
	s.listens = append(s.listens, listen{handle: s.lastListen, filter: filter})
	return value.Int(s.lastListen), nil
}

func everywhere(*Prim) bool { return true }

// broadcast lets the scripts in the prims that it reaches hear a line. No prim hears itself.
func (r *Region) broadcast(said speech, reaches func(*Prim) bool) {
	for _, o := range r.objects {
		for _, s := range o.scripts {
			listening := slices.ContainsFunc(s.listens, func(l listen) bool { return l.hears(said) })
			if listening && s.prim.Key != said.key && reaches(s.prim) {
				s.post("listen", value.Int(said.channel), value.String(said.name), value.Key(said.key), value.String(said.text))
			}
		}
	}
}

// Say has the root speak to the whole region, as if it held a script that did.
func (o *Object) Say(channel int, text string) error {
	if !o.present {
		return errors.New(o.Label + " is not in the world")
	}
	o.Root().say(channel, cut(text, chatBytes), everywhere)
	return nil
}

func (p *Prim) say(channel int, text string, reaches func(*Prim) bool) {
	o := p.object
	o.stir()
	o.region.Report(Line{Kind: Chat, From: o.Label, Channel: channel, Text: text})
	o.region.broadcast(speech{channel, p.Name, p.Key, text}, reaches)
}

func (s *script) say(channel int, text string, reaches func(*Prim) bool) {
	s.prim.say(channel, s.cut("chat", text, chatBytes), reaches)
	// OpenSimulator slows a script that fills the public channel.
	if channel == 0 && s.quota.publicChat.add(s.region.now(), time.Second) >= 12 {
		s.delay = 2 * time.Second
	}
}

func (s *script) sayWithin(metres float64, a args) {
	from := s.prim.position()
	s.say(a[0].Int(), a[1].Text(), func(p *Prim) bool { return distance(p.position(), from) <= metres })
}

func (s *script) sayTo(target string, channel int, text string) {
	avatar := s.region.visitor(target)
	switch {
	case channel == debugChannel:
		s.fault(ScriptError, "llRegionSayTo cannot use the debug channel")
	case avatar != nil && channel == 0:
		lines := s.ownerQuota().privateLines
		if lines[avatar] == nil {
			lines[avatar] = new(window)
		}
		if s.within(lines[avatar], 200, 10*time.Second, "lines to one avatar") {
			s.tell(avatar, text)
		}
	case avatar != nil:
		s.say(channel, text, func(p *Prim) bool { return p.object.wearer == avatar })
	case s.region.prims[target] != nil:
		s.say(channel, text, func(p *Prim) bool { return p.Key == target })
	}
}

func (s *script) tell(to *Avatar, text string) {
	s.report(Line{Kind: Private, To: to.Name, Text: s.cut("chat", text, chatBytes)})
}

func (s *script) mail(to, subject, body string) {
	// The grid's own heading takes the rest of a mail's 4096 bytes.
	const mailBytes = 3600
	if !s.within(&s.ownerQuota().mails, 500, time.Hour, "mails") {
		return
	}
	if ascii(subject) != subject {
		s.fault(Ignored, "a mail was lost: its subject is not ASCII")
		return
	}
	s.report(Line{Kind: Mail, To: to, Text: s.cut("a mail", subject+"\n"+ascii(body), mailBytes)})
}

// ascii turns every other character into a question mark.
func ascii(text string) string {
	return strings.Map(func(c rune) rune {
		if c > '~' {
			return '?'
		}
		return c
	}, text)
}
