from kozel_scores.cli import main

main()
