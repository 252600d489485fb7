print("Hello", input("Name? "))
