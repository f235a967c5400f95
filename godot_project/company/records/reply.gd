class_name CompanyReply
extends CompanyRecord
## What came of a command.

var ok: bool
var notices: Array[CompanyNotice]


static func of(reply: Dictionary) -> CompanyReply:
	return CompanyReply.new().read(reply)


## Every notice, a line each.
func said() -> String:
	return "\n".join(notices.map(func(notice: CompanyNotice) -> String: return notice.said()))
