"""Reading balances from the files of other bots and spreadsheets. Nothing here touches a wallet."""
