package main

import "github.com/glowgammon/glowgammon/service"

// databaseFlags says where the service's data is, for every command that needs it.
type databaseFlags struct {
	Data     string `help:"Folder of the SQLite database and certificates (default ${default})." default:"glowgammon-data" env:"GLOWGAMMON_DATA" placeholder:"DIR"`
	Database string `help:"PostgreSQL URL, to use instead of SQLite." env:"GLOWGAMMON_DATABASE" placeholder:"URL"`
}

func (f databaseFlags) config() service.Config {
	return service.Config{Data: f.Data, Database: f.Database}
}
