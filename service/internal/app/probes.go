package app

import (
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// addProbes adds the routes that programs ask about the service itself.
func addProbes(routes *echo.Echo, db *store.DB, log *slog.Logger) {
	health := func(c echo.Context) error {
		if err := db.Ping(c.Request().Context()); err != nil {
			log.Error("health check failed", "error", err)
			return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
		}
		return c.String(http.StatusOK, "ok\n")
	}
	routes.GET("/healthz", health)
	routes.HEAD("/healthz", health)
	// Does nothing, for a bench to compare clicks with.
	routes.POST("/v1/ping", func(c echo.Context) error { return c.String(http.StatusOK, "end\n") })
}
