package app

import (
	"crypto/rand"
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/clock"
	"github.com/glowgammon/glowgammon/service/internal/platform/mail"
)

// Surroundings are what the service takes from the world around it, and how it spends the machine.
type Surroundings struct {
	tables.Surroundings
	// Elapsed is a stopwatch, by which a jump of Now is noticed. If it is nil, Now is always believed.
	Elapsed func() time.Duration
	// GuardData has the database checked for damage, and backed up.
	GuardData bool
	// MailSender gives nil if the service cannot send mail.
	MailSender func(Config) (mail.Sender, error)
	// SyncDisk has SQLite wait for the disk at each commit.
	SyncDisk bool
	// PollTimeout is the longest that a board's poll is held.
	PollTimeout time.Duration
	// CachedObjects is for how many busy objects, at least, the last record is kept in memory.
	CachedObjects int
	// ReviewShare is the part of one processor that goes to deeper looks, and to reviews which nobody waits for.
	ReviewShare float64
}

// Real gives the surroundings of a service in use.
func Real() Surroundings {
	return Surroundings{
		Surroundings: tables.Surroundings{
			Now: time.Now, Random: rand.Reader, Die: fairdice.Seeds.Die,
			NewBot: func(level bot.Level, seed uint64) bot.Bot { return bot.Bot{Level: level, Seed: seed} },
		},
		Elapsed:       clock.Stopwatch(),
		GuardData:     true,
		MailSender:    smtpSender,
		SyncDisk:      true,
		PollTimeout:   20 * time.Second, // well within either grid's own timeout
		CachedObjects: 8192,
		ReviewShare:   0.1,
	}
}

func smtpSender(config Config) (mail.Sender, error) {
	if config.SMTP == "" {
		return nil, nil
	}
	server, err := mail.NewServer(config.SMTP, config.MailFrom, config.URL)
	if err != nil {
		return nil, err
	}
	return server.Send, nil
}
