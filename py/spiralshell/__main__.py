from spiralshell.cli.main import main

raise SystemExit(main())
