"""The exercises and questions of each lesson. Looking here spoils the predictions."""
