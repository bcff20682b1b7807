"""The pictures, drawn in code from plain values. They show seat numbers, never names."""
