package builtin

var pures []map[string]Pure

const (
	jsonInvalid = "\uFDD0"
	jsonObject  = "\uFDD1"
	jsonArray   = "\uFDD2"
	jsonNumber  = "\uFDD3"
	jsonString  = "\uFDD4"
	jsonNull    = "\uFDD5"
	jsonTrue    = "\uFDD6"
	jsonFalse   = "\uFDD7"
	jsonDelete  = "\uFDD8"
)
