print("code ran: a tool with no class")
