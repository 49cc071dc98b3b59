name: Escape the Dungeon
uuid: 99c2da94-d6f1-4cb6-902e-0cce73c8eb54
source: Sun Yat-sen University's Sicily online judge, problem 1215
license: cc by
rights_owner: The dungeon-escape authors
limits:
  memory: {memory}
validator_flags: case_sensitive
