from tools.wordlists.command import main

main()
