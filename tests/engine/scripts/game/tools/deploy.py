print("the tool ran")
