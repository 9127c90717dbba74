package service_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// insider is a browser that may use a route.
func (a *audit) insider(rule rule) visitor {
	if rule.who == thePlayer || rule.who == anyPlayer {
		return a.pier.player.session
	}
	return a.pier.owner.session
}

// contents is all that the database holds, apart from the forms' receipts.
func (a *audit) contents() (all string) {
	for table := range strings.SplitSeq(a.ask("SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name <> 'receipts'"), ",") {
		columns := a.ask(`SELECT group_concat('quote("' || name || '")', ' || ') FROM pragma_table_info(?)`, table)
		all += a.ask(fmt.Sprintf("SELECT coalesce(group_concat(%s), '') FROM %s", columns, table))
	}
	return all
}

func TestEveryFormActsOnceAndARepeatGetsTheSameAnswer(t *testing.T) {
	a := newAudit(t)
	for _, rule := range rules {
		if !strings.HasPrefix(rule.route, "POST") || strings.HasPrefix(rule.route, "POST /v1/") {
			continue
		}
		from, path, form := a.insider(rule), a.expand(a.pier.pathOf(rule.route)), []string{"ticket", rand.Text()}
		for _, word := range rule.form {
			form = append(form, a.expand(word))
		}
		switch rule.who {
		case recipients:
			form = append(form, "token", a.pier.MailToken)
		case anyone:
			from = a.pier.manager.session // who is not needed after signing out
		}
		first := a.visit(from, "POST", path, form...)
		after := a.contents()
		again := a.visit(from, "POST", path, form...)
		if first.status >= 400 || again.status != first.status || a.contents() != after {
			t.Errorf("%s: status %d, then %d; the repeat changed something: %v", rule.route, first.status, again.status, a.contents() != after)
		}
		if first.status == http.StatusSeeOther && !reflect.DeepEqual(first, again) {
			t.Errorf("%s: %v, then %v", rule.route, first, again)
		}
	}
}

func TestAnIDThatNamesNothingIsNoFault(t *testing.T) {
	a := newAudit(t)
	for _, rule := range rules {
		method, route, _ := strings.Cut(rule.route, " ")
		right, parts := strings.Split(a.expand(a.pier.pathOf(rule.route)), "/"), strings.Split(route, "/")
		for i, part := range parts {
			if !strings.HasPrefix(part, ":") {
				continue
			}
			wrong := strings.Join(slices.Replace(slices.Clone(right), i, i+1, "999"), "/")
			if got := a.visit(a.insider(rule), method, wrong); got.status >= 500 {
				t.Errorf("%s %s: status %d", method, wrong, got.status)
			}
		}
	}
}
