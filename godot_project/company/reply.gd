class_name CompanyReply
extends CompanyViews.Reply
## What came of a command.


static func of(reply: Dictionary) -> CompanyReply:
	return CompanyReply.new().read(reply)


## Every notice, a line each.
func said() -> String:
	return "\n".join(notices.map(func(notice: CompanyText) -> String: return notice.said()))
