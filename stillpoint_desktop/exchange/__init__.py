"""Characters leaving and entering the app in other formats."""
