package gamepages

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

// mat fails only for a game that a scenario began from a set position.
func (g game) mat() ([]byte, error) {
	record := engine.MatchRecord{Players: g.Names}
	for _, stored := range g.match {
		played, err := reviews.Read(stored)
		if err != nil {
			return nil, err
		}
		record.Games = append(record.Games, played.Record)
	}
	return record.Mat()
}

func mat(c echo.Context, g game) error {
	file, err := g.mat()
	if err != nil {
		return site.Refuse(http.StatusConflict, "There is no .mat file: "+err.Error()+".")
	}
	offer(c, g.match[0], ".mat")
	return c.Blob(http.StatusOK, echo.MIMETextPlainCharsetUTF8, file)
}

func proof(c echo.Context, g game) error {
	offer(c, g.Stored, "-dice.json")
	return c.JSONPretty(http.StatusOK, g.Proof(), "  ")
}

// offer makes the response a download, named so that a folder of them sorts by date.
func offer(c echo.Context, g store.Game, suffix string) {
	name := fmt.Sprintf("glowgammon-%s-%.4s%s", time.Unix(g.BeganAt, 0).UTC().Format(time.DateOnly), g.ID, suffix)
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
}
