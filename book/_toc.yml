format: jb-book
root: intro
parts:
  - caption: What's in a note?
    numbered: 1
    chapters:
      - file: chapters/01_data
      - file: chapters/02_cohort
      - file: chapters/03_preprocessing
      - file: chapters/04_bag_of_words
      - file: chapters/05_seven_tasks
      - file: chapters/06_word_vectors
      - file: chapters/07_pooling
      - file: chapters/08_lstm
        sections:
          - file: quizzes/representations
  - caption: What holds up?
    numbered: 1
    chapters:
      - file: chapters/09_comparison
      - file: chapters/10_predictive_words
      - file: chapters/11_paper_and_code
      - file: chapters/12_claims
      - file: chapters/13_real_text
        sections:
          - file: quizzes/evidence
  - caption: Reading for time
    numbered: 1
    chapters:
      - file: chapters/14_reading_a_note
      - file: chapters/15_reading_scored
        sections:
          - file: quizzes/reading
  - caption: Exploring sepsis
    numbered: 1
    chapters:
      - file: chapters/16_sepsis_cohort
      - file: chapters/17_fingerprints
      - file: chapters/18_templates
      - file: chapters/19_alignment
        sections:
          - file: quizzes/exploring
  - caption: Reconstructing sepsis
    numbered: 1
    chapters:
      - file: chapters/20_wordings
      - file: chapters/21_episodes
      - file: chapters/22_forecasts
      - file: chapters/23_patterns
      - file: chapters/24_sepsis_claims
        sections:
          - file: quizzes/reconstructing
  - caption: Should you believe a score?
    numbered: 1
    chapters:
      - file: chapters/25_audit
      - file: chapters/26_stronger
      - file: chapters/27_description_length
      - file: chapters/28_calibration
        sections:
          - file: quizzes/believing
      - file: chapters/29_limits
  - caption: Using this book
    chapters:
      - file: rerun
      - file: teaching
      - file: capstone
  - caption: Reference
    chapters:
      - file: glossary
      - file: references
