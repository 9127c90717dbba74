package scripts

// Builder returns the script that turns a box into a board or a disc.
func Builder() Script { return named("builder")[0] }
