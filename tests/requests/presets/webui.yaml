dynamic_temperature: true
dynatemp_low: 0.5
dynatemp_high: 1.5
epsilon_cutoff: 2
min_p: 5e-2
repetition_penalty_range: 1024
dry_multiplier: 0.6
dry_sequence_breakers: '"\n", ":"'
custom_token_bans: 5,6
sampler_priority: |-
  min_p
  epsilon_cutoff
  dynamic_temperature
