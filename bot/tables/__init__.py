"""Lobbies, moves, clocks and computer turns.

Most modules here are plain functions that change a loaded `Table`; `service.Tables.change` commits the result.
"""
