"""What a teacher brings and takes away: own questions, reports and printables."""
