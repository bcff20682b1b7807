"""The pictures, drawn in code from plain values. Only the podium shows names."""
