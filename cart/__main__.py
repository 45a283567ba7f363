from cart.cli import main

main()
