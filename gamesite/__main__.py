from gamesite.cli import main

main()
