from warpdice.cli import main

raise SystemExit(main())
