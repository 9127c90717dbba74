package mail

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/mail"
	"net/url"
	"strings"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/google/uuid"
	"github.com/jordan-wright/email"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// errRefused marks a mail that the server will never take.
var errRefused = errors.New("refused for good")

var ports = map[string]string{"smtp": "587", "smtps": "465", "smtp+plain": "25"}

// Server is the operator's SMTP server.
type Server struct {
	url     *url.URL
	from    *mail.Address
	tls     *tls.Config
	timeout time.Duration // for all of one mail
}

// NewServer reads the operator's URL: smtps:// for TLS, smtp:// for STARTTLS, which must succeed
// unless the server is on this machine, or smtp+plain:// for neither. The sender is from, the
// URL's from parameter, or its user.
func NewServer(address, from string) (*Server, error) {
	u, err := url.Parse(address)
	if err != nil || ports[u.Scheme] == "" || u.Hostname() == "" {
		// The address is not quoted, since it may hold a password.
		return nil, errors.New("the SMTP URL must look like smtp://user:password@mail.example.org:587, with any / ? # or % in the password escaped")
	}
	sender, err := mail.ParseAddress(cmp.Or(from, u.Query().Get("from"), u.User.Username()))
	if err != nil {
		return nil, errors.New("mail needs a sender: add ?from=scores@example.org to the SMTP URL")
	}
	sender.Name = cmp.Or(sender.Name, "Glowgammon")
	return &Server{url: u, from: sender, tls: &tls.Config{ServerName: u.Hostname()}, timeout: 30 * time.Second}, nil
}

// Send is the Sender for this server.
func (s *Server) Send(ctx context.Context, mail store.Mail, file File) error {
	message, err := s.build(mail, file)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(s.url.Hostname(), cmp.Or(s.url.Port(), ports[s.url.Scheme])))
	if err != nil {
		return err
	}
	// The client sets deadlines of its own, so the time limit closes the connection instead.
	context.AfterFunc(ctx, func() { conn.Close() })
	client, err := s.greet(conn)
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	err = client.SendMail(s.from.Address, []string{mail.Recipient}, bytes.NewReader(message))
	if reply, ok := errors.AsType[*smtp.SMTPError](err); ok && !reply.Temporary() {
		return fmt.Errorf("%w: %w", errRefused, err)
	}
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	_ = client.Quit() // the mail is the server's by now
	return nil
}

func (s *Server) greet(conn net.Conn) (client *smtp.Client, err error) {
	local := conn.RemoteAddr().(*net.TCPAddr).IP.IsLoopback()
	switch {
	case s.url.Scheme == "smtps":
		client = smtp.NewClient(tls.Client(conn, s.tls))
	case s.url.Scheme == "smtp+plain" || local && !s.url.Query().Has("starttls"):
		client = smtp.NewClient(conn)
	default:
		if client, err = smtp.NewClientStartTLS(conn, s.tls); err != nil {
			return nil, err
		}
	}
	password, ok := s.url.User.Password()
	if !ok {
		return client, nil
	}
	login := sasl.NewPlainClient("", s.url.User.Username(), password)
	if !client.SupportsAuth(sasl.Plain) && client.SupportsAuth(sasl.Login) {
		login = sasl.NewLoginClient(s.url.User.Username(), password)
	}
	return client, client.Auth(login)
}

func (s *Server) build(mail store.Mail, file File) ([]byte, error) {
	message := email.NewEmail()
	message.From, message.To, message.Text = s.from.String(), []string{mail.Recipient}, []byte(mail.Body)
	// The library would let a line break into the header, and this machine's name into the id.
	message.Subject = strings.Join(strings.Fields(mail.Subject), " ")
	domain := s.from.Address[strings.LastIndexByte(s.from.Address, '@'):]
	message.Headers.Set("Message-Id", "<"+uuid.NewString()+domain+">")
	message.Headers.Set("Auto-Submitted", "auto-generated")
	if file.Name != "" {
		if _, err := message.Attach(bytes.NewReader(file.Data), file.Name, file.Type); err != nil {
			return nil, err
		}
	}
	return message.Bytes()
}
