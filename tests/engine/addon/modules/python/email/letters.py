SENDER = "grandma"
